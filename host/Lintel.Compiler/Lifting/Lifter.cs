using System.Security.Cryptography;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Lifting;

/// <summary>Finds the values in a script that parameters could stand for, and the edits that would put them there.</summary>
/// <param name="written">The script as its author wrote it.</param>
/// <param name="model">Of the wrapped script, which compiles.</param>
/// <param name="compiles">Whether another script would, with these parameters besides its own.</param>
internal sealed class Lifter(SyntaxTree written, SemanticModel model, Func<string, Parameter[], bool> compiles)
{
    /// <summary>A script with more holds a table of data, and no form could show it.</summary>
    private const int MostLiterals = 60;

    private const int MostTrials = 24;

    private int trials;

    public Literals Find()
    {
        List<SyntaxToken> shape = [.. written.GetRoot().DescendantTokens().Where(token => !IsSign(token))];
        var places = shape.Index().Where(each => IsLiteral(each.Item)).ToDictionary(each => each.Item.SpanStart, each => each.Index);
        var spelt = string.Join(' ', shape.Select(token => IsLiteral(token) ? $"<{token.Kind()}>" : token.Text));
        var hash = Convert.ToHexStringLower(SHA256.HashData(Encoding.UTF8.GetBytes(spelt)));

        var flow = new Flow(model);
        var (editor, hints) = (new Editor(flow, written), new Hints(flow));
        var (texts, numbers) = (new Texts(flow, editor, hints), new Numbers(flow, editor, hints));
        // The script's classes cannot see its parameters.
        var body = model.SyntaxTree.GetRoot().DescendantNodes().OfType<MethodDeclarationSyntax>()
            .First(method => method.Identifier.Text == ScriptWrapper.Body);
        List<SyntaxToken> tokens =
            [.. body.DescendantTokens().Where(token => IsLiteral(token) && editor.PlaceOf(token.SpanStart) is not null)];
        List<SyntaxToken> messages = [.. tokens.Where(token => IsText(token) && texts.IsMessage(token))];

        var found = tokens
            .Select(token => Read(token) is { } literal ? literal with { At = places[editor.PlaceOf(token.SpanStart)!.Value] } : null)
            .OfType<Literal>().OrderBy(literal => literal.IsPlain).Take(MostLiterals);
        return new(hash, [.. Compiling([.. found]).OrderBy(literal => literal.At)]);

        Literal? Read(SyntaxToken token) => IsText(token) ? texts.Read(token, messages)
            : token.IsKind(SyntaxKind.NumericLiteralToken) ? numbers.Read(token, messages)
            // Levels are collected to find one of them.
            : token is { Text: not "OST_Levels", Parent.Parent: MemberAccessExpressionSyntax member }
                && flow.TypeOf(member)?.Name == "BuiltInCategory"
                ? new(Kinds.Category, token.ValueText, editor.Replace(member, Edit.Name))
            : null;
    }

    private static bool IsText(SyntaxToken token) => token.Kind() is SyntaxKind.StringLiteralToken or SyntaxKind.InterpolatedStringTextToken
        or SyntaxKind.SingleLineRawStringLiteralToken or SyntaxKind.MultiLineRawStringLiteralToken;

    private static bool IsLiteral(SyntaxToken token) => IsText(token) || token.IsKind(SyntaxKind.NumericLiteralToken)
        || (token.IsKind(SyntaxKind.IdentifierToken) && token.Text.StartsWith("OST_", StringComparison.Ordinal));

    private static bool IsSign(SyntaxToken token) =>
        token.IsKind(SyntaxKind.MinusToken) && token.Parent is PrefixUnaryExpressionSyntax { Operand: LiteralExpressionSyntax };

    /// <summary>Leaves out those that C# wants constant, such as a case's label.</summary>
    private List<Literal> Compiling(List<Literal> literals)
    {
        if (literals.Count == 0 || ++trials > MostTrials) return [];
        var edits = literals.SelectMany(literal =>
            literal.Edits.Select(edit => edit with { Text = edit.Text.Replace(Edit.Name, $"lifted_{literal.At}") }));
        Parameter[] parameters = [.. literals.Select(literal => new Parameter($"lifted_{literal.At}", Kinds.LocalOf(literal.Kind)))];
        if (compiles(Editor.Apply(written.ToString(), edits), parameters)) return literals;
        var half = literals.Count / 2;
        return half == 0 ? [] : [.. Compiling(literals[..half]), .. Compiling(literals[half..])];
    }
}
