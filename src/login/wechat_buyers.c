/* Which buyer a WeChat user is. An openid names a person in one app; a unionid, in all of the merchant's
 * apps. */
#include "service.h"

#include "statements.h"

/* If a unionid shows two buyers to be one person, the older of them stands. */
const char *wechat_buyer(struct db *db, const struct wechat_identity *identity)
{
    struct db_value appid = db_text(identity->appid), openid = db_text(identity->openid),
                    unionid = db_text(identity->unionid);
    DB_QUERY(db, &SQL_WECHAT_PERSON_LOCK, appid, openid, unionid);
    struct rows *oldest = DB_QUERY(db, &SQL_WECHAT_PERSON_READ, appid, openid, unionid);
    const char *user_id = rows_next(oldest) ? row_text(oldest, "user_id") : NULL;
    if (!user_id)
        user_id = arena_format(db_arena(db), "~wechat:%s", id_format(id_new()).text);
    DB_QUERY(db, &SQL_WECHAT_IDENTITY_SAVE, appid, openid, unionid, db_text(user_id));
    DB_QUERY(db, &SQL_WECHAT_PERSON_JOIN, unionid, db_text(user_id));
    return user_id;
}

const char *login_openid(struct db *db, const char *user_id, const char *appid)
{
    struct rows *rows = DB_QUERY(db, &SQL_WECHAT_OPENID_READ, db_text(user_id), db_text(appid));
    return rows_next(rows) ? row_text(rows, "openid") : NULL;
}
