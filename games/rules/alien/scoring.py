"""A6, A7 and A16."""

from collections.abc import Mapping, Sequence


def score_round(
    alien: int, links: Sequence[int], guesses: Sequence[Mapping[int, int]], suspects: Sequence[int | None]
) -> list[int]:
    """By seat: the Earth card linked, {owner: Earth card} guessed, and the seat named as the alien."""
    points = [0] * len(links)
    for owner in range(len(links)):
        for guesser in right_guessers(owner, links, guesses):
            points[guesser] += 1
            points[owner] += 1
    points[alien] += sum(points[human] for human in fooled(alien, suspects))
    return points


def right_guessers(owner: int, links: Sequence[int], guesses: Sequence[Mapping[int, int]]) -> tuple[int, ...]:
    return tuple(
        seat
        for seat, guessed in enumerate(guesses)
        if seat != owner and owner in guessed and guessed[owner] == links[owner]
    )


def fooled(alien: int, suspects: Sequence[int | None]) -> tuple[int, ...]:
    if len(suspects) <= 2:
        return ()
    return tuple(seat for seat, suspect in enumerate(suspects) if alien not in (seat, suspect))
