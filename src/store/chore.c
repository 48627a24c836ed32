#include "shopd/store/chore.h"

#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { LOCK_WAIT_MS = 500 };

struct chore {
    const char *name;
    struct ticker *ticker;
    struct db *db;
    db_work *work;
    void *context;
    bool is_ahead; /* the round that the ticker begins with is done already */
    atomic_bool stopping;
};

static void do_chore(void *context)
{
    struct chore *chore = context;
    pulse_beat(chore->name, PULSE_STORE_MS);
    if (!chore->is_ahead && !chore->stopping)
        db_run(chore->db, chore->work, chore->context);
    chore->is_ahead = false;
    db_release(chore->db);
    pulse_rest();
}

struct chore *chore_start(const char *name, const char *postgres_url, int64_t period_ms, db_work *work,
                          void *context)
{
    struct chore *chore = allocate(sizeof *chore);
    chore->db = db_open((struct db_options){postgres_url, LOCK_WAIT_MS});
    chore->name = name;
    chore->work = work;
    chore->context = context;
    do_chore(chore);
    chore->is_ahead = true;
    chore->ticker = ticker_start(name, period_ms, do_chore, chore);
    return chore;
}

void chore_wake(struct chore *chore)
{
    ticker_wake(chore->ticker);
}

void chore_finish(struct chore *chore, db_work *last_work, void *context)
{
    chore->stopping = true;
    ticker_stop(chore->ticker);
    if (last_work)
        db_run(chore->db, last_work, context);
    db_close(chore->db);
    free(chore);
}

void chore_stop(struct chore *chore)
{
    chore_finish(chore, NULL, NULL);
}
