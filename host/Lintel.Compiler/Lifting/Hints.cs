using System.Text.RegularExpressions;
using Lintel.Compiler.Provenance;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Lifting;

/// <summary>What a script calls a value: by its variable, or else by what it is given to or held against.</summary>
internal sealed partial class Hints(Flow flow)
{
    private static readonly string[] Noise =
        "mm cm m ft feet meters metres millimeters in inches deg degrees rad radians internal value".Split(' ');

    /// <summary>Words, or the name of a built-in parameter.</summary>
    public string? Of(ExpressionSyntax value)
    {
        foreach (var node in value.AncestorsAndSelf().TakeWhile(each => each is not (StatementSyntax or LambdaExpressionSyntax)))
        {
            var hint = node.Parent switch
            {
                EqualsValueClauseSyntax { Parent: VariableDeclaratorSyntax variable } => InWords(variable.Identifier.ValueText),
                AssignmentExpressionSyntax assignment => Measured(assignment.Left),
                BinaryExpressionSyntax test when flow.TypeOf(test)?.SpecialType == SpecialType.System_Boolean =>
                    Measured(test.Left == node ? test.Right : test.Left) ?? "",
                ArgumentSyntax { Parent.Parent: var call } when flow.Receiving(node) is { } taker => Taken(taker, call),
                _ => null,
            };
            if (hint is not null) return hint.Length > 0 ? hint : null;
        }

        return null;
    }

    /// <summary>The parameter or property that an expression reads.</summary>
    public string? Measured(ExpressionSyntax expression) => flow.Source(expression) switch
    {
        MemberAccessExpressionSyntax member when flow.TypeOf(member)?.Name == "BuiltInParameter" => member.Name.Identifier.ValueText,
        MemberAccessExpressionSyntax member => InWords(member.Name.Identifier.ValueText),
        MemberBindingExpressionSyntax member => InWords(member.Name.Identifier.ValueText),
        ConditionalAccessExpressionSyntax maybe =>
            flow.TypeOf(maybe.Expression)?.Name == "Parameter" ? Measured(maybe.Expression) : Measured(maybe.WhenNotNull),
        PostfixUnaryExpressionSyntax sure => Measured(sure.Operand),
        BinaryExpressionSyntax sum => Measured(flow.ConstantOf(sum.Left) is null ? sum.Left : sum.Right),
        InvocationExpressionSyntax call => (flow.SymbolOf(call)?.Name, call.ArgumentList.Arguments) switch
        {
            ("LookupParameter", [var name]) => flow.Model.GetConstantValue(flow.Source(name.Expression)).Value as string,
            ("get_Parameter" or "ConvertFromInternalUnits", [var first, ..]) => Measured(first.Expression),
            _ => ReceiverOf(call) is { } receiver ? Measured(receiver) : null,
        },
        _ => null,
    };

    public static ExpressionSyntax? ReceiverOf(SyntaxNode? call) => (call as InvocationExpressionSyntax)?.Expression switch
    {
        MemberAccessExpressionSyntax member => member.Expression,
        MemberBindingExpressionSyntax => call!.Ancestors().OfType<ConditionalAccessExpressionSyntax>()
            .First(access => access.WhenNotNull.Span.Contains(call!.Span)).Expression,
        _ => null,
    };

    private static string? InWords(string name) =>
        string.Join(' ', Measures.WordsOf(name).Except(Noise)) is { Length: > 0 } words && !Meaningless().IsMatch(words)
            ? char.ToUpperInvariant(words[0]) + words[1..]
            : null;

    [GeneratedRegex("^(?:[a-w]|val|te?mp)$")]
    private static partial Regex Meaningless();

    private string? Taken(IParameterSymbol taker, SyntaxNode? call) => (taker.ContainingType?.Name, taker.ContainingSymbol.Name) switch
    {
        ("Parameter" or "String", _) => ReceiverOf(call) is { } receiver ? Measured(receiver) ?? "" : "",
        ("UnitUtils" or "Math" or "Double" or "Func", _) => null,
        // A function of the script's own with one number is a conversion.
        _ when taker.ContainingSymbol is IMethodSymbol { DeclaringSyntaxReferences.Length: > 0, Parameters.Length: 1 } => null,
        _ => InWords(taker.Name) ?? "",
    };
}
