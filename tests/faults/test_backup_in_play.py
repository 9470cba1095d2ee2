import asyncio
import shutil

import pytest

from tests.faults.morning import until
from tests.loops import in_own_loop


@pytest.mark.parametrize("target", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def test_a_backup_taken_in_play_restores_to_games_that_go_on(morning, target, request):
    database = request.getfixturevalue("postgres").new_database() if target == "postgresql" else ""
    back_up_and_restore(morning, database)


@in_own_loop
async def back_up_and_restore(morning, database_url):
    server, ledger = morning.server, morning.ledger
    async with morning:
        await morning.alien.hurry_all(lambda seats: any(one.stage.screen == "marked" for one in seats))
        earlier = len(ledger.flights)
        backup = asyncio.create_task(asyncio.to_thread(server.run, "backup", "backup.zip"))
        # Slowly enough that the games outlast the backup, on a slow machine too.
        while not backup.done() and len(ledger.flights) < earlier + 40:
            await morning.pair.dice.choice([one for one in everyone(morning) if one.can_move()]).move()
            await asyncio.wait([backup], timeout=0.1)
            await until(lambda: any(one.can_move() for one in everyone(morning)))
        assert (await backup).returncode == 0, backup.result().stderr
        assert all(flight.answer.status == 204 for flight in ledger.flights)
        # These are made after the backup, and have to be gone from the restored games.
        taken = len(ledger.flights)
        await morning.play(lambda seats: len(ledger.flights) > taken + 5)

        server.kill()
        await until(lambda: not any(screen.is_live for screen in morning.screens))
        shutil.rmtree(server.data)
        server.environment["DATABASE_URL"] = database_url
        restored = await asyncio.to_thread(server.run, "restore", "backup.zip")
        assert restored.returncode == 0, restored.stderr

        # One moment's view: every move up to some point, each with its attempt, and none after it.
        kept = len((await morning.stored())["moves"])
        assert earlier <= kept <= taken
        del ledger.flights[kept:]
        await morning.check_records()

        await asyncio.to_thread(server.start)
        await until(lambda: all(screen.is_live for screen in morning.screens))
        await morning.finish()
        assert (await morning.pair.students[0].sign_in()).path == "/home/"


def everyone(morning):
    return [*morning.pair.students, *morning.alien.students]
