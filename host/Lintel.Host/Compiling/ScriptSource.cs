namespace Lintel.Compiling;

/// <summary>A method body that sees <c>document</c>, <c>context</c> and these parameters.</summary>
internal sealed record ScriptSource(string Body, IReadOnlyList<ScriptParameter> Parameters);

/// <param name="CSharpType">As a script would write it, such as <c>IReadOnlyList&lt;XYZ&gt;</c> or <c>Level?</c>.</param>
internal sealed record ScriptParameter(string Name, string CSharpType);
