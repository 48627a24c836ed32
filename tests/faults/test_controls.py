"""The checks can fail: each is shown the damage that it is there to find."""

import json
import random
import re
from contextlib import contextmanager

import pytest
import test_failures
import test_flash
import test_orders
import test_teams
from cluster import cluster_of
from harness import BUILD
from trial import trial

ROW_LOCKS = rb"for no key update( skip locked)?"
TRIES = 30  # a race need not go wrong every time


@pytest.fixture(scope="module")
def inspection(seed):
    with cluster_of(2) as cluster:
        inspection = trial(cluster, random.Random(seed), [])
        inspection.patience = 0
        yield inspection


@contextmanager
def damaged(cluster, table, row_id, statement):
    """Runs the statement on one row, and puts the row back afterwards."""
    cluster.sql(f"create table kept as select * from {table} where id = %s", row_id)
    cluster.sql(f"{statement} where id = %s", row_id)
    try:
        yield
    finally:
        cluster.postgres.sql("set session_replication_role = replica;"
                             f"delete from {table} where id in (select id from kept);"
                             f"insert into {table} select * from kept; drop table kept", cluster.database)


def test_the_audit_names_a_corrupted_count(inspection):
    sale = inspection.goods.hot_sale
    with damaged(inspection.cluster, "stock_pools", sale, "update stock_pools set sold = sold - 1, reserved = reserved + 1"):
        audit = inspection.cluster.audit()
    assert audit.returncode == 1
    [named] = [line for line in map(json.loads, audit.stdout.splitlines()) if line.get("id") == sale]
    assert (named["sold"], named["reserved"]) == (named["sold_by_orders"] - 1, 1)
    inspection.the_audit_passes()


def first_cancelled(inspection):
    return inspection.journal.cancels[0]


@pytest.mark.parametrize("check, table, row, statement", [
    ("every_acknowledged_order_is_there_once", "orders", first_cancelled, "update orders set total = total + 1"),
    ("every_acknowledged_order_is_there_once", "orders", first_cancelled, "update orders set user_id = 'lost'"),
    ("every_acknowledged_change_is_there_once", "orders", first_cancelled, "update orders set status = 'paid'"),
    ("every_acknowledged_change_is_there_once", "refunds", lambda it: it.journal.refunds[0]["id"], "delete from refunds"),
    ("every_acknowledged_change_is_there_once", "payments", lambda it: it.journal.payments[0]["id"],
     "update payments set amount = amount + 1"),
    ("nothing_is_oversold", "orders", first_cancelled, "update orders set status = 'paid'"),
    ("every_timer_fired", "orders", first_cancelled, "update orders set status = 'pending_payment'"),
    ("every_event_was_delivered", "orders", first_cancelled,
     "update orders set version = version + 1, history = history || history[1]"),
], ids=["changed order", "lost order", "lost cancel", "lost refund", "changed payment", "oversold",
        "lost timer", "lost event"])
def test_a_check_finds_its_damage(inspection, check, table, row, statement):
    with damaged(inspection.cluster, table, row(inspection), statement), pytest.raises(AssertionError):
        getattr(inspection, check)()
    getattr(inspection, check)()


def test_a_check_finds_an_order_that_nobody_was_told_of(inspection, monkeypatch):
    monkeypatch.setattr(inspection.journal, "orders", inspection.journal.orders[1:])
    with pytest.raises(AssertionError, match="written twice"):
        inspection.every_acknowledged_order_is_there_once()


def test_a_check_finds_a_stranded_unit(inspection, monkeypatch):
    monkeypatch.setattr(inspection.journal, "restocks", [*inspection.journal.restocks, (inspection.goods.hot_sale, 1)])
    with pytest.raises(AssertionError, match="stranded"):
        inspection.every_unit_can_still_be_sold()


def patched_program(folder, pattern, replacement=b""):
    """A copy of shopd in which a piece of the embedded SQL is overwritten."""
    program, count = re.subn(pattern, lambda found: replacement.ljust(len(found[0])), (BUILD / "shopd").read_bytes())
    assert count
    copy = folder / "shopd"
    copy.write_bytes(program)
    copy.chmod(0o700)
    return copy


def slow_down_commits(cluster):
    """So that two daemons are sure to be inside their transactions together."""
    cluster.sql("""
        create function dawdle() returns trigger language plpgsql as 'begin perform pg_sleep(0.03); return null; end';
        create trigger dawdle before insert on commit_marks execute function dawdle()""")


RACES = {
    "stock": (test_flash.test_thousands_of_buyers_on_two_daemons_get_exactly_the_stock, "stock_pools", "nothing_oversold",
              "select 1 from orders group by flash_sale_id having count(*) > 100"),
    "limit": (test_flash.test_a_refused_repeat_buyer_uses_up_no_unit, "stock_pools", "nothing_oversold",
              "select 1 from orders group by user_id having count(*) > 1"),
    "seats": (test_teams.test_a_hundred_buyers_race_for_two_seats, "teams", "never_overfull",
              "select 1 from orders group by team_id having count(*) > 3"),
    "release": (test_orders.test_simultaneous_cancels_release_once, "orders", "based_on_latest_version",
                "select 1 from stock_moves where kind = 'released' group by pool_id having count(*) > 1"),
}


def fails(race, cluster):
    try:
        race(*cluster.shops)
    except AssertionError:
        return True
    return False


@pytest.mark.parametrize("race, table, constraint, harm", RACES.values(), ids=RACES)
def test_without_its_guards_a_race_test_fails(race, table, constraint, harm, tmp_path):
    with cluster_of(2, program=patched_program(tmp_path, ROW_LOCKS)) as cluster:
        cluster.damaged = True
        cluster.sql(f"alter table {table} drop constraint {constraint}")
        slow_down_commits(cluster)
        assert any(fails(race, cluster) and cluster.sql(harm) for _ in range(TRIES))


def test_with_their_guards_the_same_races_pass():
    with cluster_of(2) as cluster:
        slow_down_commits(cluster)
        for race, *_ in RACES.values():
            race(*cluster.shops)


def test_without_row_locks_the_constraint_alone_prevents_overselling(tmp_path):
    race, _, constraint, harm = RACES["stock"]
    with cluster_of(2, program=patched_program(tmp_path, ROW_LOCKS)) as cluster:
        cluster.damaged = True
        slow_down_commits(cluster)
        for _ in range(TRIES):
            fails(race, cluster)  # it may, as a request that the database refuses can get a 500
            if cluster.times_logged(constraint):
                break
        assert cluster.times_logged(constraint)
        assert not cluster.sql(harm)
        assert cluster.audit().returncode == 0


def test_without_the_verdict_a_cut_commit_is_written_twice(tmp_path):
    program = patched_program(tmp_path, rb"committed = commit_marks\.committed", b"committed = false")
    with cluster_of(0, program=program) as cluster:
        cluster.damaged = True
        with pytest.raises(AssertionError):
            test_failures.test_a_connection_cut_around_commit_gives_one_order(cluster, "after")
        assert cluster.sql("select count(*) from orders") == [(2,)]
