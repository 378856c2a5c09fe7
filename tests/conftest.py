import gc

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # the solver keeps most of what it makes, so collecting often is wasted
