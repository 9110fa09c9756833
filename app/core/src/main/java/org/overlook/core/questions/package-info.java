/**
 * What a question's card says and draws, for the window and the student's page alike. Start at
 * {@code QuestionText}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.core.questions;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
