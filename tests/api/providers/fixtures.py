import pytest

from .stripe import Stripe
from .wechat_login import WechatLogin
from .wechat_pay import WechatPay


@pytest.fixture
def wechat_pay():
    with WechatPay() as provider:
        yield provider


@pytest.fixture
def stripe():
    with Stripe() as provider:
        yield provider


@pytest.fixture(params=["wechat_pay", "stripe"])
def provider(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def wechat():
    with WechatLogin() as provider:
        yield provider
