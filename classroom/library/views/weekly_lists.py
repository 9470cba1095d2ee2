"""Browsing the weekly lists: one series week by week, or one feature through every grade."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import decks_for
from classroom.library.views.context import series_shelves
from classroom.library.weekly_rows import week_rows
from decks.series import FEATURE_KEYS, all_series, feature_label


@teacher_required
def weekly_lists(request: HttpRequest, teacher: User) -> HttpResponse:
    lists = decks_for(teacher).exclude(series="")
    taught = set(lists.order_by().values_list("feature", flat=True).distinct())
    features = {key: feature_label(key) for key in FEATURE_KEYS if key in taught}
    every_series = all_series()
    feature = request.GET.get("feature", "")
    if feature in features:
        series, rows = None, week_rows(lists.filter(feature=feature))
    else:
        series = every_series.get(request.GET.get("series", "")) or next(iter(every_series.values()))
        rows = week_rows(lists.filter(series=series.key), in_one_series=True)
    context = {
        **series_shelves(),
        "series": series,
        "features": features,
        "feature": feature,
        "rows": rows,
    }
    return render(request, "library/weekly_lists.html", context)
