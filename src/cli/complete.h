/* taas complete: what the shells' completions ask. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

/* The words are those after "taas", and the last is still being typed. Prints each word that it
 * could become on a line, or nothing where a file's name belongs. Returns the exit status. */
int complete_print(int count, char **words);

#endif
