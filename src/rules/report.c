#include "rules/report.h"

#include "base/number.h"

void report_int(struct report *report, const char *name, int32_t value)
{
    buffer_format(report->json, ",\"%s\":%d", name, value);
}

void report_fixed(struct report *report, const char *name, fixed value)
{
    buffer_format(report->json, ",\"%s\":%s", name, number_format_fixed(value).text);
}

void report_bool(struct report *report, const char *name, bool value)
{
    buffer_format(report->json, ",\"%s\":%s", name, value ? "true" : "false");
}

void report_word(struct report *report, const char *name, const char *word)
{
    buffer_format(report->json, ",\"%s\":\"", name);
    while (*word) {
        char letter = text_to_ascii(text_next_character(&word));
        buffer_format(report->json, "%s%c", letter == '"' || letter == '\\' ? "\\" : "", letter);
    }
    buffer_add_text(report->json, "\"");
}

void report_object(struct report *report, const char *kind, struct vec place)
{
    buffer_format(report->json, "%s{\"kind\":\"%s\"", report->objects ? "}," : ",\"objects\":[",
                  kind);
    report->objects++;
    report_fixed(report, "x", place.x);
    report_fixed(report, "y", place.y);
}

void report_velocity(struct report *report, struct vec velocity)
{
    report_fixed(report, "vx", velocity.x);
    report_fixed(report, "vy", velocity.y);
}

void report_end_objects(struct report *report)
{
    buffer_add_text(report->json, report->objects ? "}]" : ",\"objects\":[]");
}

void report_event(struct buffer *json, const struct event *event)
{
    struct report report = {.json = json};
    buffer_format(json, "{\"kind\":\"%s\",\"tick\":%u", event->kind->name, (unsigned)event->tick);
    for (size_t i = 0; i < EVENT_DETAILS && event->kind->details[i]; i++) {
        if (i == 0 && event->word)
            report_word(&report, event->kind->details[i], event->word);
        else
            report_int(&report, event->kind->details[i], event->values[i]);
    }
    if (event->seat)
        report_int(&report, "seat", event->seat);
    report_fixed(&report, "x", event->place.x);
    report_fixed(&report, "y", event->place.y);
    buffer_add_text(json, "}");
}
