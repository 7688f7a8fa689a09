/* 64-bit FNV-1a, the same whatever the machine's byte order. It detects accidents, not forgery. */
#ifndef RICOTTY_BASE_HASH_H
#define RICOTTY_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size);
/* With its NUL, so that two texts in a row cannot run together. */
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_int(uint64_t hash, int32_t value);

#endif
