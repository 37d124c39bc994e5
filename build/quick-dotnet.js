// Settings for the SDK's own programs. Together they halve the time of a build.

/** A compiler that lives for seconds gains nothing from profiling itself, or from a heap for each core. */
export const SHORT_LIVED = { DOTNET_TieredPGO: '0', DOTNET_gcServer: '0' };

/** `npm run lint` runs the analyzers. MSBuild reads this from the environment. */
export const NO_ANALYZERS = { RunAnalyzers: 'false' };
