/** Loaded by a script tag. */
declare const echarts: typeof import("echarts");
