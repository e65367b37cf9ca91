#include <taas/random.h>

taas_rng taas_rng_stream(const taas_rng *parent, uint64_t number)
{
    /* Mixed twice, so that neighbouring seeds and numbers share no stream. */
    taas_rng mixer = {.state = parent->state};
    mixer.state = taas_rng_next(&mixer) ^ number;
    return (taas_rng){.state = taas_rng_next(&mixer), .source = parent->source};
}

void taas_rng_shuffle(taas_rng *rng, taas_card *cards, int count)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = taas_rng_below(rng, i + 1);
        const taas_card card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
}
