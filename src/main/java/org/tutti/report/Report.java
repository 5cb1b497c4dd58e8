package org.tutti.report;

import java.util.List;

/** The quality report on a file or a campaign. */
public record Report(List<StepReport> steps) {
    public static Report of(List<Analysis> steps, WhatIfs whatIfs) {
        return new Report(
                steps.stream().map(step -> StepReport.of(step, whatIfs)).toList());
    }
}
