"""One load, the faults that strike it, and the inspection afterwards."""

import time
from collections import Counter

from checks import Inspection, redis_is_in_use, selling_resumes
from load import Load
from standin import stand_in


def trial(cluster, dice, faults):
    shop = cluster.shops[0]
    with stand_in(lambda request: (200, {"Connection": "close"}, b"")) as receiver:
        webhook = shop.ok("POST", "/v1/admin/webhooks", {"url": receiver.url})
        with Load(cluster, dice).running() as load:
            load.new_actor().buy_in_deep_sale()  # and never pay, so that there is sure to be an expiry
            load.go_on()
            redis_is_in_use(cluster, load)
            for fault in faults:
                time.sleep(dice.uniform(0, 0.5))
                print(fault.__name__, end=": ", flush=True)
                fault(cluster, load, dice)
                print(f"selling on every daemon after {selling_resumes(cluster, load):.2f} s")
                redis_is_in_use(cluster, load)
                load.go_on()
        print("acknowledged:", load.journal.counts(), "mishaps:", dict(Counter(load.journal.mishaps)))
        inspection = Inspection(cluster, load, receiver.requests)
        inspection.everything_holds()
        shop.ok("DELETE", f"/v1/admin/webhooks/{webhook['id']}")
    return inspection
