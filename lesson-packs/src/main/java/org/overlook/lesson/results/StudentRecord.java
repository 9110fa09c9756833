package org.overlook.lesson.results;

/**
 * A student, as results know them.
 *
 * @param id stays the same when they reconnect
 */
public record StudentRecord(String id, String name) {}
