/* Which buyer a WeChat user is. An openid names a person in one app, and a unionid in all of them. */
#include "service.h"

#include "shopd/core/log.h"
#include "statements.h"

struct merger {
    const char *kept, *retired;
};

/* This line is all that links the retired buyer's orders to the person. */
static void log_merger(void *context)
{
    const struct merger *merger = context;
    LOG(LOG_WARNING, "two WeChat buyers are one person", "kept", merger->kept, "retired", merger->retired);
}

/* If a unionid shows two buyers to be one person, the older of them stands. */
const char *wechat_buyer(struct db *db, const struct wechat_identity *identity)
{
    struct db_value appid = db_text(identity->appid), openid = db_text(identity->openid),
                    unionid = db_text(identity->unionid);
    DB_QUERY(db, &SQL_WECHAT_PERSON_LOCK, appid, openid, unionid);
    struct rows *known = DB_QUERY(db, &SQL_WECHAT_PERSON_READ, appid, openid, unionid);
    const char *user_id = rows_next(known)
                              ? row_text(known, "user_id")
                              : arena_format(db_arena(db), "~wechat:%s", id_format(id_new()).text);
    while (rows_next(known)) {
        struct merger merger = {user_id, row_text(known, "user_id")};
        db_after_commit(db, log_merger, arena_copy(db_arena(db), &merger, sizeof merger));
    }
    DB_QUERY(db, &SQL_WECHAT_IDENTITY_SAVE, appid, openid, unionid, db_text(user_id));
    DB_QUERY(db, &SQL_WECHAT_PERSON_JOIN, unionid, db_text(user_id));
    return user_id;
}

const char *login_openid(struct db *db, const char *user_id, const char *appid)
{
    struct rows *rows = DB_QUERY(db, &SQL_WECHAT_OPENID_READ, db_text(user_id), db_text(appid));
    return rows_next(rows) ? row_text(rows, "openid") : NULL;
}
