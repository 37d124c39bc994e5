namespace Lintel.Compiler.Examples;

/// <summary>As in index-build/record.ts.</summary>
internal sealed record Example(
    string Title, string Source, string? Summary, string Code, string[] Calls, string? Folder = null, string? File = null, int Line = 0);

/// <summary>A folder or file that was left out, and why.</summary>
internal sealed record Omission(string Path, string Message);

internal sealed record Found(IEnumerable<Example> Examples, IEnumerable<Omission> Problems);
