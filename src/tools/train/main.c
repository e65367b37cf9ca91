/* A game's trainer prints src/bots/GAME/weights.c. Its one argument, if any, is how many deals. */
#include <stdio.h>

#include "base/words.h"
#include "tools/train/learner.h"

static void print_row(const float *row)
{
    enum { A_LINE = 8 };
    printf("    {");
    for (int i = 0; i < NET_HIDDEN; i++)
        printf("%s%7.3fF,", i && i % A_LINE == 0 ? "\n     " : "", (double)row[i]);
    puts("},");
}

static void print_layer(const float rows[NET_INPUTS][NET_HIDDEN])
{
    puts("  {");
    for (int input = 0; input < NET_INPUTS; input++)
        print_row(rows[input]);
    puts("  },");
}

static void print_net(const training_task *task, const net *learned)
{
    printf("/* Written by `make train`, from %ld deals. */\n#include \"bots/%s/features.h\"\n\n"
           "/* clang-format off */\nconst net %s_net = {\n",
           task->deals, task->game->name, task->game->name);
    print_row(learned->bias);
    print_layer(learned->situation);
    print_layer(learned->option);
    print_row(learned->output);
    puts("};");
}

int main(int argc, char **argv)
{
    uint64_t deals = 0;
    if (argc > 2 || (argc == 2 && !words_number(argv[1], INT32_MAX, &deals))) {
        fprintf(stderr, "Usage: %s [DEALS]\n", argv[0]);
        return 2;
    }
    training_task task = training_course;
    task.deals = deals ? (long)deals : task.deals;
    net learned;
    learner_train(&task, &learned);
    print_net(&task, &learned);
    return 0;
}
