"""What all apps share: replies, refusals, locks, keys, outbound HTTP and notifications."""
