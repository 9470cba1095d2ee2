"""Schools and their teachers. Students are not users: see `rosters`."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone


class School(models.Model):
    name = models.CharField(max_length=100)
    time_zone = models.CharField(max_length=64, default="UTC")
    # Students' work older than this is purged.
    retention_months = models.PositiveSmallIntegerField(default=24)

    def __str__(self) -> str:
        return self.name


class User(AbstractBaseUser):
    """A teacher."""

    school = models.ForeignKey(School, models.CASCADE, related_name="teachers")
    username = models.CharField(max_length=150, unique=True)
    # As students know them.
    name = models.CharField(max_length=60)
    is_admin = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)

    objects: ClassVar[BaseUserManager["User"]] = BaseUserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name


class AuditEntry(models.Model):
    """Who exported, erased or re-marked. It outlives erasure, so it holds numbers and never a child's name."""

    class Action(models.TextChoices):
        EXPORT = "export"
        ERASE = "erase"
        PURGE = "purge"
        MARK = "mark"

    school = models.ForeignKey(School, models.CASCADE, related_name="audit_entries")
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=10, choices=Action)
    detail = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.action}: {self.detail}"
