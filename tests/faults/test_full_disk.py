import psutil
import pytest

from tests.loops import in_own_loop

# Room for part of a move, so that the write fails half-way.
BYTES_LEFT = 6000


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs a limit on another process's files")
@in_own_loop
async def test_a_full_disk_refuses_a_move_whole_and_play_goes_on_when_there_is_room(morning):
    async with morning:
        await morning.alien.hurry_all(lambda seats: any(one.stage.screen == "spell" for one in seats))
        speller = next(one for one in morning.alien.students if one.stage.screen == "spell")
        server, before = morning.server.process, await morning.stored()
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        written = (morning.server.data / "hearhere.sqlite3-wal").stat().st_size
        server.rlimit(psutil.RLIMIT_FSIZE, (written + BYTES_LEFT, usual[1]))

        flight = speller.choose()
        assert not await speller.send(flight)
        assert flight.answer.status >= 500
        assert "not your fault" in flight.answer.text
        assert "not saved" in flight.answer.text
        assert await morning.stored() == before
        assert "screen-spell" in (await speller.browser.open(speller.screen.path)).text
        assert speller.stage.screen == "spell"

        server.rlimit(psutil.RLIMIT_FSIZE, usual)
        await speller.move(flight)
        assert flight.answer.status == 204
        assert (await morning.stored())["attempts"] == [*before["attempts"], [speller.id, flight.typed]]
        await morning.finish()
        assert "SQLITE_" in morning.server.log
