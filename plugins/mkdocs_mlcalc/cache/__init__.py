"""Results that are kept between builds, and the tracking of what each depends on."""
