/**
 * The people on a student's page: who is here, the raised hand, chat and voice. Start at {@link
 * PeopleFeatures}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.people;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
