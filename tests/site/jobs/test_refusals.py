"""The cause that a refusal names."""

import errno

import pytest

from calculators.jobs.refusals import BusyError


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES])
def test_a_disk_that_takes_nothing_is_named(number):
    assert "disk" in BusyError.of(OSError(number, "")).title


@pytest.mark.parametrize("error", [OSError(errno.EMFILE, ""), OSError(errno.ENOMEM, ""), ConnectionResetError()])
def test_the_disk_is_not_blamed_for_other_errors(error):
    assert BusyError.of(error).title == "The server’s operating system refused a request"
