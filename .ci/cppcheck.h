/* What cppcheck, which reads no system headers, needs to know of them and of the compiler. */
#define LIST_HEAD(name, type) struct { struct type *first; }
#define TAILQ_HEAD(name, type) struct { struct type *first; }
#define LIST_ENTRY(type) struct { struct type *next; }
#define TAILQ_ENTRY(type) struct { struct type *next; }
#define __x86_64__ 1
#define TAAS_VERSION "0"
