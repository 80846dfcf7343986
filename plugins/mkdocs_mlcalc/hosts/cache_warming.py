"""Fill caches on the second core, which is idle while a cold build imports its libraries."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mkdocs_mlcalc.cache.disk_cache import CacheEntry
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.hosts.template_cache import TemplateCache
from mkdocs_mlcalc.hosts.web_app import create_web_app_files
lazy from mkdocs_mlcalc.engine import isolation

_WARMED_KEY = ("cache", "warmed")


@contextmanager
def warm_caches(course: Course) -> Iterator[None]:
    is_cold = course.cache.load(_WARMED_KEY) is None
    if not (is_cold and isolation.START_METHOD == "fork" and (os.process_cpu_count() or 1) > 1):
        yield
        return
    process = isolation.start_process(_fill_caches, course)
    try:
        yield
    finally:
        process.kill()  # whatever it has not reached is computed on first use
        process.join()


def _fill_caches(course: Course) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    course.cache.save(_WARMED_KEY, CacheEntry(True))
    for uri in course.pages:
        course.get_extracted_prose(uri)
    TemplateCache(course.cache).compile_theme(course.project.config.theme)
    with suppress(OSError):  # the build reports it
        create_web_app_files(course)
