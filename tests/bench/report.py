"""A figure beside its target."""

from statistics import median


def report(name, figure, target=None, met=None):
    verdict = "" if target is None else f"  [target {target}: {'met' if met else 'MISSED'}]"
    print(f"{name:<52}{figure}{verdict}", flush=True)


def report_ratio(name, ours, theirs, limit=None, places=0):
    ratio = median(ours) / median(theirs)
    figure = f"{median(ours):,.{places}f} ms against {median(theirs):,.{places}f} ms = {ratio:.2f}"
    report(name, figure, limit, limit and ratio <= limit)
