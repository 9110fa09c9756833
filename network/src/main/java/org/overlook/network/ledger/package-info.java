/**
 * State that must survive a crash. Start with {@link Ledger}, which also holds back outgoing
 * messages until the changes that they acknowledge are saved.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.ledger;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
