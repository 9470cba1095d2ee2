import asyncio

import pytest

from tests.faults.morning import until
from tests.loops import in_own_loop


@in_own_loop
async def test_after_kill_9_every_acknowledged_move_is_there_and_play_goes_on(morning):
    async with morning:
        await morning.get_going()
        morning.server.kill()
        stored = await morning.stored()
        before = len(morning.acknowledged)
        assert len(stored["moves"]) >= before > 20
        assert stored["attempts"]
        await morning.check_records()

        await asyncio.to_thread(morning.server.start)
        await morning.finish()
        assert len(morning.acknowledged) > before + 20


@pytest.mark.postgres
@in_own_loop
async def test_play_and_push_recover_when_postgresql_crashes_and_restarts(morning_on_postgres, postgres):
    async with morning_on_postgres() as morning:
        sockets = [screen.socket for screen in morning.screens]
        await morning.get_going()
        try:
            postgres.stop("immediate")
            await until(
                lambda: any(one.answer and one.answer.status >= 500 for one in morning.ledger.flights)
            )
            before = len(morning.acknowledged)
        finally:
            await asyncio.to_thread(postgres.start)
        await morning.finish()
        assert len(morning.acknowledged) > before + 20
        # So it was the push that recovered, and not a reconnection that brought each screen up to date.
        assert [screen.socket for screen in morning.screens] == sockets


def holds(worker, screen):
    port = screen.socket.get_extra_info("sockname")[1]
    return any(one.raddr and one.raddr.port == port for one in worker.net_connections())


async def share_out(screens, workers):
    """Neighbors at a table get different workers. While one is stopped, only the other can answer."""
    for number, (worker, other) in enumerate([workers, workers[::-1]]):
        other.suspend()
        try:
            for screen in screens[number::2]:
                await screen.reconnect()
            await until(lambda: all(screen.is_live for screen in screens[number::2]))  # noqa: B023
        finally:
            other.resume()
        assert all(holds(worker, screen) for screen in screens[number::2])


@pytest.mark.postgres
@in_own_loop
async def test_push_crosses_workers_and_play_outlives_one(morning_on_postgres):
    async with morning_on_postgres("--workers", "2") as morning:
        server = morning.server
        seated = [
            one.screen for lesson in morning.lessons for seats in lesson.tables.values() for one in seats
        ]
        doomed, survivor = server.workers()
        await share_out(seated, [doomed, survivor])
        await morning.play(lambda seats: seats[0].stage.screen == "reveal")
        assert all(flight.arrived_at for flight in morning.ledger.flights)
        assert not morning.ledger.errors

        await morning.get_going()
        doomed.kill()
        await morning.finish()
        assert morning.ledger.errors["a socket closed, or did not open"] >= len(seated) // 2

        await until(lambda: len(set(server.workers()) - {doomed}) == 2)
        await share_out(seated, server.workers())
        await morning.alien.play_again()
        await morning.alien.hurry_all(lambda seats: seats[0].stage.screen == "reveal")
        await morning.check_records()
