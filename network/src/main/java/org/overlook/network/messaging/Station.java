package org.overlook.network.messaging;

import java.util.function.LongConsumer;

/** Any computer in a class, as a {@link ServiceClient} uses it. Any thread may call it. */
public interface Station {
  void attach(ServiceClient client);

  /**
   * Runs a task on the thread that drives clients and services, in order, and tells it the time.
   */
  void execute(LongConsumer task);
}
