import factory
from factory.django import DjangoModelFactory, Password

from classroom.accounts.models import School, User
from classroom.rosters.models import SchoolClass, Student
from decks.models import Deck

PASSWORD = "a long sample password"


class SchoolFactory(DjangoModelFactory):
    class Meta:
        model = School

    name = factory.Sequence(lambda n: f"Sample School {n}")


class TeacherFactory(DjangoModelFactory):
    class Meta:
        model = User

    school = factory.SubFactory(SchoolFactory)
    username = factory.Sequence(lambda n: f"teacher{n}")
    name = factory.Sequence(lambda n: f"Sample Teacher {n}")
    password = Password(PASSWORD)


class ClassFactory(DjangoModelFactory):
    class Meta:
        model = SchoolClass
        skip_postgeneration_save = True

    school = factory.SubFactory(SchoolFactory)
    name = factory.Sequence(lambda n: f"Class {n}")

    @factory.post_generation
    def teachers(self, create, teachers):
        self.teachers.set(teachers or [])


class StudentFactory(DjangoModelFactory):
    class Meta:
        model = Student

    school_class = factory.SubFactory(ClassFactory)
    first = factory.Sequence(lambda n: f"Kid{n:03}")
    last = "Sample"
    name = factory.SelfAttribute("first")


class DeckFactory(DjangoModelFactory):
    class Meta:
        model = Deck
        skip_postgeneration_save = True

    kind = "homophones"
    title = factory.Sequence(lambda n: f"Deck {n}")
    owner = factory.SubFactory(TeacherFactory)

    @factory.post_generation
    def cards(self, create, cards):
        self.add(cards or [])
