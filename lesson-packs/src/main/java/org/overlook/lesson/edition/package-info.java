/**
 * Matches answers to their questions and options after the lesson has been edited. An edition is
 * one version of a lesson. Start with {@link Edition}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.edition;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
