from tests.classroom.accounts.conftest import announced

__all__ = ["announced"]
