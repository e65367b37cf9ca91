/* The Makefile compiles each file of src/bots/ that uses HOT() twice: as it is, and for processors
 * with POPCNT, BMI2 and AVX2. Callers pick a copy at run time. Both copies give the same results.
 */
#ifndef BOTS_HOT_H
#define BOTS_HOT_H

#include <stdbool.h>

/* Callers keep both copies in an array, {HOT_BOTH(name)}, and index it by hot_is_fast(). */
enum { HOT_COPIES = 2 };

/* The name of this copy of a function. */
#ifdef HOT_FAST_COPY
#define HOT(name) name##_fast
#else
#define HOT(name) name##_portable
#endif

#define HOT_DECLARE(type, name) type HOT_BOTH(name)
#define HOT_BOTH(name) name##_portable, name##_fast

/* Inlines everything that the function calls, so that the compiler can drop the reporting of
 * events, which playouts do not ask for. */
#define HOT_LOOP __attribute__((flatten))

static inline bool hot_is_fast(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

#endif
