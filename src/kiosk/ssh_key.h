/* Public keys, as OpenSSH writes them. A key is compared whole, never by a hash. */
#ifndef RICOTTY_KIOSK_SSH_KEY_H
#define RICOTTY_KIOSK_SSH_KEY_H

#include "base/diag.h"

/* Room for the largest that OpenSSH takes, an RSA key of 16,384 bits. */
#define SSH_KEY_SIZE 3072

struct ssh_key {
    char text[SSH_KEY_SIZE]; /* "TYPE BASE64" */
};

/* Reads a key at the start of the text, and passes over any comment after it. */
bool ssh_key_read(const char *text, struct ssh_key *key);

/* The key that sshd has let in, from the file that SSH_USER_AUTH names; `path` may be NULL. */
bool ssh_key_load_own(const char *path, struct ssh_key *key, struct diagnostics *diag);

/* Reads a line of an authorized_keys file, which it cuts up. `*player` is then what follows
 * --player in its command, or NULL. */
bool ssh_key_read_authorized(char *line, struct ssh_key *key, const char **player);

#endif
