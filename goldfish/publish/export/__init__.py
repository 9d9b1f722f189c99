"""The course as static pages, whose labs show values that the engine computed beforehand."""
