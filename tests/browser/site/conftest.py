import pytest


@pytest.fixture(params=[pytest.param("site", marks=pytest.mark.slow)])
def host(request):
    return request.param
