import pytest

from tests.simulation.kernels import CompiledKernel, page_kernel


@pytest.fixture(scope="module")
def node():
    with page_kernel() as kernel:
        yield kernel


@pytest.fixture(params=["numba", "page"])
def kernel(request):
    return CompiledKernel() if request.param == "numba" else request.getfixturevalue("node")
