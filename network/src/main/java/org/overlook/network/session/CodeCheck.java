package org.overlook.network.session;

import java.util.concurrent.CompletableFuture;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Receiver;

/** Asks a host whether a code would admit a student, and takes no seat. */
public final class CodeCheck implements Receiver {
  /** The outcome of the check, with a sentence for the student. */
  public record Answer(Verdict verdict, String explanation) {}

  /** How far the check got. */
  public enum Verdict {
    /** The NATS server that the link names cannot be used. */
    NO_SERVER,
    NO_CLASS,
    REFUSED,
    ADMITTED
  }

  private final JoinLink link;
  private final CompletableFuture<Answer> answer = new CompletableFuture<>();

  public CodeCheck(JoinLink link) {
    this.link = link;
  }

  /** The host hangs up once it has answered. */
  public void ask(Dialer dialer) {
    dialer.dial(this).send(new Hello(Message.PROTOCOL, Hello.CHECK, "", link.code().secret(), ""));
  }

  /** Call {@link #failed} with {@link ConnectionError#SILENCE} to stop waiting for it. */
  public CompletableFuture<Answer> answer() {
    return answer;
  }

  @Override
  public void received(Message message, long nowNanos) {
    if (message instanceof Goodbye goodbye) {
      boolean right = goodbye.reason().equals(Goodbye.CHECKED);
      answer.complete(
          new Answer(right ? Verdict.ADMITTED : Verdict.REFUSED, JoinErrors.of(goodbye)));
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    Verdict verdict =
        switch (connectionError) {
          case WRONG_KEY -> Verdict.REFUSED;
          case NATS_UNREACHABLE, NATS_TOKEN, NATS_TLS, NATS_PAYLOAD -> Verdict.NO_SERVER;
          default -> Verdict.NO_CLASS;
        };
    answer.complete(new Answer(verdict, JoinErrors.ofConnection(link, connectionError)));
  }
}
