package org.overlook.network.messaging;

import java.util.function.LongConsumer;

/** The instructor's computer or a student's, to those who use its post. Any thread may call it. */
public interface Station {
  void attach(ServiceClient client);

  /**
   * Runs a task on the thread that drives clients and services, in order, and tells it the time.
   */
  void execute(LongConsumer task);
}
