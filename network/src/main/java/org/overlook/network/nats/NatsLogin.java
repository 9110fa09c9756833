package org.overlook.network.nats;

import io.nats.client.AuthenticationException;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLException;
import org.overlook.network.session.NatsServers;
import org.overlook.network.wire.ConnectionError;

/** Connects to NATS, with settings under which nothing waits for a connection or blocks on one. */
final class NatsLogin implements ErrorListener {
  private static final int MOST_UNSENT_MESSAGES = 20_000;

  /** Why there is no connection, in words for the person who wanted one. */
  static final class Refused extends IOException {
    private static final long serialVersionUID = 1;

    private final ConnectionError connectionError;

    Refused(NatsServers via, ConnectionError connectionError) {
      super(via.explain(connectionError));
      this.connectionError = connectionError;
    }

    ConnectionError connectionError() {
      return connectionError;
    }
  }

  private volatile ConnectionError connectionError = ConnectionError.NATS_UNREACHABLE;

  private NatsLogin() {}

  /**
   * Connects, blocking for up to 5 s for each server. The connection then reconnects by itself, but
   * closes if a server refuses its token twice.
   */
  static Connection to(NatsServers via) throws Refused {
    NatsLogin login = new NatsLogin();
    try {
      Connection nats = Nats.connect(options(via).errorListener(login).build());
      if (nats.getMaxPayload() >= NatsServers.LEAST_PAYLOAD_BYTES) {
        return nats;
      }
      nats.close();
      login.connectionError = ConnectionError.NATS_PAYLOAD;
    } catch (AuthenticationException e) {
      login.connectionError = ConnectionError.NATS_TOKEN;
    } catch (GeneralSecurityException unreadableTrustStore) {
      login.connectionError = ConnectionError.NATS_TLS;
    } catch (IOException | IllegalArgumentException e) {
      login.note(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refused(via, login.connectionError);
  }

  @Override
  public void exceptionOccurred(Connection nats, Exception thrown) {
    note(thrown);
  }

  /**
   * Notes a TLS failure. The NATS client reports the cause only to its listener, and a server's
   * need for TLS only in the message's text.
   */
  private void note(Throwable thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (cause instanceof SSLException || String.valueOf(cause.getMessage()).startsWith("SSL ")) {
        connectionError = ConnectionError.NATS_TLS;
      }
    }
  }

  private static Options.Builder options(NatsServers via) throws GeneralSecurityException {
    Options.Builder options =
        new Options.Builder()
            .servers(via.servers().stream().map(it -> "nats://" + it).toArray(String[]::new))
            .connectionName("Overlook")
            .connectionTimeout(Duration.ofSeconds(5))
            .maxReconnects(-1)
            .reconnectWait(Duration.ofMillis(250))
            .reconnectJitter(Duration.ofMillis(250))
            .reconnectJitterTls(Duration.ofMillis(500))
            // A server that hangs is left within three seconds, rather than minutes.
            .pingInterval(Duration.ofSeconds(1))
            .maxPingsOut(2)
            // What is published during a break would be stale after it.
            .reconnectBufferSize(0)
            .maxMessagesInOutgoingQueue(MOST_UNSENT_MESSAGES)
            .discardMessagesWhenOutgoingQueueFull();
    List<String> credentials = via.plainCredentials();
    if (credentials.size() == 2) {
      options.userInfo(credentials.get(0), credentials.get(1));
    } else if (credentials.size() == 1) {
      options.token(credentials.get(0).toCharArray());
    }
    return via.tls() ? options.sslContext(HostnameTrust.tls()).noResolveHostnames() : options;
  }
}
