import asyncio

from tests.faults.morning import DAMAGED
from tests.load import markup
from tests.loops import in_own_loop

# One is cut short. The other still parses, but has no seats. Both are due to be moved on by the clock.
CORRUPT = """
import json
from django.utils import timezone
from games.models import Table
cut, senseless = (Table.objects.get(pk=pk) for pk in {tables})
cut.state = cut.state[:200]
stored = json.loads(senseless.state)
stored["state"].update(answers=[], pile=[], phase="reveal")
senseless.state = json.dumps(stored)
for table in cut, senseless:
    table.deadline = timezone.now()
    table.save()
"""


@in_own_loop
async def test_corrupt_tables_stop_no_other(morning):
    async with morning:
        pair = morning.pair
        *corrupt, sound = pair.tables
        await pair.hurry_all(lambda seats: all(one.stage.screen == "answer" for one in seats))
        await asyncio.to_thread(morning.server.python, CORRUPT.format(tables=corrupt))
        for table in corrupt:
            await pair.teacher.send(f"{pair.dashboard.path}tables/{table}/", {"action": "move_on"})
        # Each of these goes through every table of the session.
        await pair.pause()
        await pair.resume()

        stranded = [student for table in corrupt for student in pair.tables[table]]
        await pair.until(lambda: all(DAMAGED in student.stage.html for student in stranded))
        await pair.until(lambda: all("cannot be read" in pair.dashboard[f"table-{one}"] for one in corrupt))

        # The clock, and not the teacher, ends this reveal.
        seats = pair.tables[sound]
        await pair.hurry(sound, lambda: all(one.stage.screen == "reveal" for one in seats))
        await morning.alien.hurry_all()
        await pair.until(lambda: seats[0].stage.order[0] == 2)
        await pair.hurry(sound, lambda: False)
        for student in [*seats, *morning.alien.students]:
            assert student.stage.order == markup.OVER
            assert DAMAGED not in student.stage.html
        await pair.until(lambda: "Every table has finished" in pair.dashboard["desk"])
        await morning.check_records()
