#include "games/bee/generate/site.h"

#include <assert.h>

#define BANK_REACH 5

static struct tile locate(const struct site *site, int x, int y)
{
    return (struct tile){site->middle + x, SITE_EDGE + site->side * y};
}

void site_put(struct site *site, int x, int y, const char *tile)
{
    struct tile at = locate(site, x, y);
    blueprint_put(&site->blueprint, at.column, at.row, tile);
}

void site_box(struct site *site, int left, int top, int right, int bottom, const char *tile)
{
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            site_put(site, x, y, tile);
}

static bool is_in_rock(enum rock_shape shape, int x, int y, int radius)
{
    switch (shape) {
    case ROCK_DIAMOND:
        return int_abs(x) + int_abs(y) <= radius;
    case ROCK_ROUND:
        return x * x + y * y <= radius * radius + 1;
    default:
        return int_max(int_abs(x), int_abs(y)) < int_max(radius, 2);
    }
}

void site_rock(struct site *site, int x, int y, int radius, const char *tile)
{
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++)
            if (is_in_rock(site->shape, dx, dy, radius))
                site_put(site, x + dx, y + dy, tile);
}

void site_spur(struct site *site, int x, int edge, int tip, const char *tile)
{
    for (int y = tip, depth = 0; y * edge <= SITE_EDGE; y += edge, depth++) {
        int reach = site->shape == ROCK_DIAMOND ? (depth + 2) / 3
                    : site->shape == ROCK_ROUND ? int_min(depth + 1, 2)
                                                : 1;
        reach = int_min(reach, 3) + (y * edge == SITE_EDGE);
        site_box(site, x - reach, y, x + reach, y, tile);
    }
}

void site_banks(struct site *site, int x, const char *tile)
{
    for (int edge = -1; edge <= 1; edge += 2) {
        int y = edge * SITE_EDGE;
        site_box(site, x - BANK_REACH, y, x + BANK_REACH, y, tile);
        site_box(site, x - BANK_REACH / 2, y - edge, x + BANK_REACH / 2, y - edge, tile);
    }
}

static bool is_empty(const struct site *site, int x, int y)
{
    struct tile at = locate(site, x, y);
    return int_abs(y) <= SITE_EDGE && !*blueprint_at(&site->blueprint, at.column, at.row);
}

void site_launcher(struct site *site, int x, int y)
{
    int shifted = y + rng_between(&site->rng, -1, 1);
    site_put(site, x, is_empty(site, x, shifted) ? shifted : y, "M");
}

void site_wind(struct site *site, int left, int top, int right, int bottom, int dx, int dy)
{
    const char *tile = dx ? (dx > 0 ? ">" : "<") : dy * site->side > 0 ? "v" : "^";
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            if (is_empty(site, x, y))
                site_put(site, x, y, tile);
}

void site_stop(struct site *site, int x, int y, const char *tile)
{
    assert(site->stop_count < SITE_MOST_STOPS);
    site_put(site, x, y, tile);
    site->stops[site->stop_count++] = locate(site, x, y);
}

void site_pollen(struct site *site, int x, int y)
{
    if (site->has_pollen)
        site_stop(site, x, y, "P");
}

int site_grade(const struct site *site, int easy, int hard)
{
    return easy + (hard - easy) * int_clamp(site->difficulty, 0, 100) / 100;
}

void site_tune(struct site *site, const char *key, int hundredths)
{
    blueprint_add_row(&site->blueprint, "%s\t%d.%02d", key, hundredths / 100, hundredths % 100);
}
