using System.Text.RegularExpressions;

namespace Lintel.Host.Policy;

/// <summary>
/// Knows a script of web/src/tools/sequence/script.ts by its text. Outside its string literals it has only the words below, so it
/// can name no type, and no member but those of its <see cref="Scripting.Sequence"/>. Whether they make sense is the compiler's affair.
/// </summary>
internal static class SequenceScripts
{
    private const string Local = $"{StepScripts.Name}_[0-9]+";

    // No word may touch the next. With no slash, $ or lone @, nothing can begin a comment or another kind of string.
    private const string Word = $@"(?:{StepScripts.Text}|{StepScripts.Number}|true|false|(?:\(object\?\))?null|{Local})(?=[,); ]|\.IsTrue)";
    private const string Call = @"run_\.(?:Amount|Text|YesNo|Given|Of|Part|Made|Rows|Round|Repeat|At|Key|Refuse|Result)\(";
    private const string Data = $@"new(?: object\?\[\])? \{{|@{StepScripts.Name} = ";
    private const string Values = $@"(?>(?:{Word}|{Call}|{Data}|\.IsTrue(?=[) ])| (?:\?|:|&&|\|\|) |[!(),}} ])+)";

    private const string Statement =
        $@"(?:var {Local} = |return |run_\.Step\(""(?<tool>[a-z0-9_]+)"", |if )?{Values};"
        + $@"|(?:if |foreach \(var {Local} in ){Values}|else|[{{}}]";

    public static Regex Form { get; } =
        new($@"\A// Made from steps\.yaml, format 2\.\nvar run_ = context\.Sequence\(\);\n(?>(?> *)(?:{Statement})\n)+\z");
}
