/* What two processes say to each other: one message a line. Only
 * processes of one edition talk, so all may change but "hello EDITION" and "bye". */
#ifndef RICOTTY_RUN_WIRE_H
#define RICOTTY_RUN_WIRE_H

#include "run/recording.h"

#define WIRE_EDITION PACKAGE_VERSION
#define WIRE_LONGEST_LINE 255
#define WIRE_WORD_SIZE 64
#define WIRE_NO_WATCHERS (-1) /* they are refused */
#define WIRE_MOST_WATCHERS 64

/* What a player is ready for. */
enum mood {
    MOOD_PAUSED,
    MOOD_PLAYING,
    MOOD_NEXT,  /* once a level has ended: to go on */
    MOOD_AGAIN, /* or to play it again */
    MOOD_AWAY,  /* their terminal has fallen silent */
};

enum farewell {
    FAREWELL_LEFT,
    FAREWELL_REPLACED,  /* the match goes on without the hearer */
    FAREWELL_EDITION,   /* the two are of different editions */
    FAREWELL_REFUSED,   /* the hearer is not let in */
    FAREWELL_DISMISSED, /* the operator ends the hearer's visit */
};

/* Printable ASCII with no space; "" for none. */
struct word {
    char text[WIRE_WORD_SIZE];
};

enum message_kind {
    MESSAGE_HELLO,
    MESSAGE_WELCOME, /* says which seat is the hearer's, and what both are called */
    MESSAGE_GAME,    /* a new game of a match begins */
    MESSAGE_NEXT,    /* its next level does */
    MESSAGE_REPLAY,  /* so many bytes of a replay follow, whose last segment is being played */
    MESSAGE_SEAT,
    MESSAGE_COMMAND,
    MESSAGE_SET,
    MESSAGE_CHECK,
    MESSAGE_STEP, /* so many ticks */
    MESSAGE_LIVE, /* what came before was the past */
    MESSAGE_PULSE,
    MESSAGE_BYE,
};

struct pulse {
    enum mood mood;
    struct word choice;
    int32_t wins[SEATS];
    int32_t watchers; /* of the speaker's session; or WIRE_NO_WATCHERS */
};

struct message {
    enum message_kind kind;
    union {
        struct {
            bool is_of_this_edition; /* if not, there is no more to it */
            struct sitter caller;
        } hello;
        struct welcome {
            int seat;
            struct sitter sitters[SEATS];
        } welcome;
        struct game_start {
            int32_t index; /* of its level in the course */
            uint64_t seed, game_id;
            struct word choices[SEATS];
        } game;
        struct entry entry; /* of a seat, a command or a check; it has no tick */
        struct {
            struct word key, value;
        } set;
        int32_t count;
        struct pulse pulse;
        enum farewell farewell;
    };
};

/* "" if the text is no such word. */
struct word wire_word(const char *text);

/* The line has no newline, and is cut up in place. Returns whether it is a message. */
bool wire_read(char *line, struct message *message);
void wire_write(struct buffer *out, const struct message *message);

#endif
