using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Lintel.Compiler;

/// <summary>
/// Makes a script stoppable. A thread cannot be aborted and a stack overflow ends Revit, so whatever can repeat asks the
/// host's watchdog first. Text goes in right beside tokens and has no line breaks, so lines and directives stay put.
/// </summary>
internal sealed class CheckInjector(SemanticModel model)
{
    private const string Watchdog = "global::Lintel.Compiling.Watchdog";
    private const string Enter = $"{Watchdog}.Enter()";
    private const string IsStopping = $"{Watchdog}.IsStopping";
    private const string RegenerationFailed = "global::Autodesk.Revit.Exceptions.RegenerationFailedException";

    // Where several meet at one place, inner ends come first, then outer beginnings.
    private readonly List<(TextChange Change, int Order)> edits = [];

    public static string Inject(SemanticModel model)
    {
        var injector = new CheckInjector(model);
        // An expression tree is data, and cannot hold statements.
        var nodes = model.SyntaxTree.GetRoot().DescendantNodes(node => !injector.IsExpressionTree(node));
        foreach (var node in nodes.Where(node => !injector.IsExpressionTree(node))) injector.Watch(node);

        var changes = injector.edits.OrderBy(edit => (edit.Change.Span.Start, edit.Order)).Select(edit => edit.Change);
        return model.SyntaxTree.GetText().WithChanges(changes).ToString();
    }

    private void Watch(SyntaxNode node)
    {
        if (RepeatedPartOf(node) is { } repeated) Surround(repeated, $"{{{Watchdog}.Check();", "}");
        switch (node)
        {
            case BlockSyntax block when IsFunction(block.Parent):
                if (IsDispose(block.Parent)) Contain(block, []);
                Begin(new(block.OpenBraceToken.Span.End, 0), $"{Enter};");
                break;
            case ArrowExpressionClauseSyntax { Parent: { } function } arrow:
                WatchArrow(arrow, function);
                break;
            case LambdaExpressionSyntax { ExpressionBody: { } expression }:
                Surround(expression, $"{{{Opening(expression, model.GetSymbolInfo(node).Symbol)}", ";}");
                break;
            case FromClauseSyntax when IsOverSequence(node):
                // A query's clauses are lambdas that nobody wrote, so a `where` after each source does their checking.
                Surround(node, "", $" where {Enter} ");
                break;
            case TryStatementSyntax { Catches: [var first, ..] }:
                // Revit forbids even reading the model after this one, so no catch of the script's may take it.
                Begin(new(first.SpanStart, 0), $"catch ({RegenerationFailed}) when ({Watchdog}.Abandon()){{throw;}}");
                break;
            case CatchClauseSyntax { Filter: { } filter }:
                Surround(filter.FilterExpression, $"!{IsStopping} && (", ")");
                break;
            case CatchClauseSyntax clause:
                // A filter and not a rethrow: each rethrow takes more of a stack that may be nearly full.
                Surround(clause.Block, $" when (!{IsStopping})", "");
                break;
            case FinallyClauseSyntax clause:
                Contain(clause.Block, AssignedIn(clause.Block));
                break;
            case BaseObjectCreationExpressionSyntax when RevitTransactions.NameOf(model.GetTypeInfo(node).Type) is { } kind:
                Surround(node, $"{Watchdog}.Own<global::Autodesk.Revit.DB.{kind}>(", ")");
                break;
            case BaseObjectCreationExpressionSyntax when RunsBeforeConstructorBody(node):
                Surround(node, $"({Enter} ? ", " : throw null!)");
                break;
        }
    }

    private void WatchArrow(ArrowExpressionClauseSyntax arrow, SyntaxNode function)
    {
        var (before, after) = function is BasePropertyDeclarationSyntax ? ("{get{", "}}")
            : IsDispose(function) ? ("{try{", $"}}catch when ({IsStopping}){{}}}}")
            : ("{", "}");
        Begin(arrow.ArrowToken.Span, before);
        Begin(new(arrow.Expression.SpanStart, 0), Opening(arrow.Expression, model.GetDeclaredSymbol(function)));
        End(function, after);
    }

    /// <summary>
    /// Clean-up runs on top of the stack that is being unwound, so a check that throws out of it at every depth would
    /// overflow. It is caught here; the stop that is under way goes on, and any later check throws again.
    /// </summary>
    private void Contain(BlockSyntax cleanUp, IEnumerable<ISymbol> assigned)
    {
        var defaults = string.Concat(assigned.Select(variable => $"@{variable.Name} = default!;"));
        Surround(cleanUp, "{try", $"catch when ({IsStopping}){{{defaults}}}}}");
    }

    private void Surround(SyntaxNode node, string before, string after)
    {
        Begin(new(node.SpanStart, 0), before);
        End(node, after);
    }

    private void Begin(TextSpan replaced, string text) => edits.Add((new(replaced, text), edits.Count + 1));

    private void End(SyntaxNode node, string text) => edits.Add((new(new(node.Span.End, 0), text), -edits.Count - 1));

    /// <summary>The variables that later code may read only because this block gives them a value.</summary>
    private IEnumerable<ISymbol> AssignedIn(BlockSyntax block) =>
        model.AnalyzeDataFlow(block) is { } flow
            ? flow.AlwaysAssigned.Except(flow.DefinitelyAssignedOnEntry.Concat(flow.VariablesDeclared), SymbolEqualityComparer.Default)
            : [];

    private bool IsExpressionTree(SyntaxNode node) =>
        node is LambdaExpressionSyntax
        && model.GetTypeInfo(node).ConvertedType?.ContainingNamespace?.ToDisplayString() == "System.Linq.Expressions";

    private bool IsOverSequence(SyntaxNode clause) =>
        clause.FirstAncestorOrSelf<QueryExpressionSyntax>() is { } query
        && model.GetTypeInfo(query).Type?.Name is "IEnumerable" or "IOrderedEnumerable";

    /// <summary>As in <c>class Node { Node next = new(); }</c>, which recurses without entering any body.</summary>
    private bool RunsBeforeConstructorBody(SyntaxNode creation) =>
        !creation.Ancestors().Any(outer => outer is BlockSyntax or ArrowExpressionClauseSyntax or LambdaExpressionSyntax or ParameterSyntax)
        && model.GetTypeInfo(creation).Type is { DeclaringSyntaxReferences.Length: > 0 };

    private static StatementSyntax? RepeatedPartOf(SyntaxNode node) => node switch
    {
        WhileStatementSyntax loop => loop.Statement,
        DoStatementSyntax loop => loop.Statement,
        ForStatementSyntax loop => loop.Statement,
        CommonForEachStatementSyntax loop => loop.Statement,
        _ => node as GotoStatementSyntax,
    };

    private static string Opening(ExpressionSyntax body, ISymbol? function) =>
        body is ThrowExpressionSyntax || function is IMethodSymbol { ReturnsVoid: true } ? $"{Enter};" : $"{Enter};return ";

    private static bool IsFunction(SyntaxNode? node) => node
        is BaseMethodDeclarationSyntax or AccessorDeclarationSyntax or LocalFunctionStatementSyntax or AnonymousFunctionExpressionSyntax;

    private static bool IsDispose(SyntaxNode? node) =>
        node is MethodDeclarationSyntax { Identifier.Text: "Dispose", ParameterList.Parameters: [], ReturnType: PredefinedTypeSyntax type }
        && type.Keyword.IsKind(SyntaxKind.VoidKeyword);
}
