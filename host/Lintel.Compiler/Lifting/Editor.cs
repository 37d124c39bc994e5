using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Lintel.Compiler.Lifting;

/// <summary>Makes edits of the author's script from places in the wrapped one.</summary>
internal sealed class Editor(Flow flow, SyntaxTree written)
{
    private static readonly string[] Properties = ["Name", "FamilyName", "Id"];

    /// <summary>A property of the parameter, as it was before the script could rename or delete its element.</summary>
    public static string Read(string property) => $"{Edit.Name}_{property}";

    /// <summary>A raw string has its own rules for braces and quotes.</summary>
    public static bool IsInterpolatedText(SyntaxToken token) => token.IsKind(SyntaxKind.InterpolatedStringTextToken)
        && token.Parent?.Parent is InterpolatedStringExpressionSyntax { StringStartToken.Text: "$\"" or "$@\"" or "@$\"" };

    /// <summary>Edits that overlap an earlier one are left out. web/src/tools/lift.ts does the same.</summary>
    public static string Apply(string script, IEnumerable<Edit> edits)
    {
        var (text, end) = (new System.Text.StringBuilder(), 0);
        foreach (var edit in edits.Distinct().OrderBy(each => (each.Start, each.End)).Where(each => each.Start >= end))
        {
            text.Append(script, end, edit.Start - end).Append(edit.Text);
            end = edit.End;
        }

        return text.Append(script, end, script.Length - end).ToString();
    }

    /// <summary>Where it lies in the author's script, or null in the wrapper.</summary>
    public int? PlaceOf(int position) =>
        flow.Model.SyntaxTree.GetMappedLineSpan(new(position, 0)) is { Path: ScriptWrapper.FileName, StartLinePosition: var place }
            ? written.GetText().Lines.GetPosition(place)
            : null;

    public Edit Replace(TextSpan span, string code) => new(PlaceOf(span.Start)!.Value, PlaceOf(span.Start)!.Value + span.Length, code);

    /// <summary>With all else that must change for a parameter to stand there.</summary>
    public Edit[] Replace(SyntaxNode node, string code) => [Replace(node.Span, code), .. Freeing(node, [])];

    /// <summary>The edits, and the first lines that their <see cref="Read"/> needs.</summary>
    public Edit[] Reading(Edit[] edits)
    {
        var start = written.GetCompilationUnitRoot().Members.OfType<GlobalStatementSyntax>().First().SpanStart;
        var read = Properties.Where(property => edits.Any(edit => edit.Text.Contains(Read(property))));
        return [.. edits, .. read.Select(property => new Edit(start, start, $"var {Read(property)} = {Edit.Name}.{property};\n"))];
    }

    /// <summary>Makes the messages that quote a value, such as "No walls on Level 1", quote the parameter.</summary>
    /// <param name="messages">Tokens of text.</param>
    /// <param name="value">As it is written.</param>
    /// <param name="code">Its new spelling.</param>
    /// <param name="followedBy">A pattern.</param>
    public IEnumerable<Edit> Echoes(IEnumerable<SyntaxToken> messages, string value, string code, string followedBy = "")
    {
        if (value.IndexOfAny(['\\', '"', '{', '}']) >= 0) yield break;
        var quoted = new Regex($@"(?<![A-Za-z0-9\\]|[0-9][.,]){Regex.Escape(value)}(?={followedBy}(?![A-Za-z0-9]))");
        foreach (var token in messages.Where(each => IsInterpolatedText(each) || Regex.IsMatch(each.Text, "^\"[^\"]")))
        {
            foreach (var span in quoted.Matches(token.Text).Select(match => new TextSpan(token.SpanStart + match.Index, match.Length)))
            {
                foreach (var edit in Freeing(token.Parent!, [])) yield return edit;
                yield return Replace(span, IsInterpolatedText(token) ? $"{{{code}}}" : $"\" + {code} + \"");
                if (IsInterpolatedText(token)) continue;
                yield return Replace(new TextSpan(token.SpanStart, 0), "(");
                yield return Replace(new TextSpan(token.Span.End, 0), ")");
            }
        }
    }

    /// <summary>A constant cannot hold a parameter, nor can one that is made from it, and a static function cannot see it.</summary>
    private IEnumerable<Edit> Freeing(SyntaxNode node, HashSet<SyntaxNode> freed)
    {
        foreach (var outer in node.Ancestors().Where(freed.Add))
        {
            var modifiers = outer switch
            {
                LocalDeclarationStatementSyntax declaration => declaration.Modifiers,
                LocalFunctionStatementSyntax function => function.Modifiers,
                AnonymousFunctionExpressionSyntax function => function.Modifiers,
                _ => default,
            };
            foreach (var word in modifiers.Where(each => each.Kind() is SyntaxKind.ConstKeyword or SyntaxKind.StaticKeyword))
                yield return Replace(TextSpan.FromBounds(word.SpanStart, word.GetNextToken().SpanStart), "");
            if (outer is not LocalDeclarationStatementSyntax { IsConst: true } constants) continue;
            foreach (var edit in constants.Declaration.Variables.SelectMany(flow.ReadsOf).SelectMany(read => Freeing(read, freed)))
                yield return edit;
        }
    }
}
