using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using static Microsoft.CodeAnalysis.CSharp.SyntaxFactory;

namespace Lintel.Compiler;

/// <summary>
/// Makes a script stoppable. A thread cannot be aborted and a stack overflow ends Revit, so whatever can repeat asks the
/// host's watchdog first. No line break is added or lost.
/// </summary>
internal sealed class CheckInjector(SemanticModel model) : CSharpSyntaxRewriter
{
    private const string Watchdog = "global::Lintel.Compiling.Watchdog";

    private static readonly StatementSyntax Check = ParseStatement($"{Watchdog}.Check();");
    private static readonly StatementSyntax Enter = ParseStatement($"{Watchdog}.Enter();");
    private static readonly ExpressionSyntax Entered = ParseExpression($"{Watchdog}.Enter()");
    private static readonly ExpressionSyntax Running = ParseExpression($"!{Watchdog}.IsStopping");

    [return: System.Diagnostics.CodeAnalysis.NotNullIfNotNull(nameof(node))]
    public override SyntaxNode? Visit(SyntaxNode? node)
    {
        // An expression tree is data, and cannot hold statements.
        if (node is null || IsExpressionTree(node)) return node;

        // Only the original node can be put to the semantic model.
        return base.Visit(node) switch
        {
            WhileStatementSyntax loop => loop.WithStatement(Block(Check, loop.Statement)),
            DoStatementSyntax loop => loop.WithStatement(Block(Check, loop.Statement)),
            ForStatementSyntax loop => loop.WithStatement(Block(Check, loop.Statement)),
            CommonForEachStatementSyntax loop => loop.WithStatement(Block(Check, loop.Statement)),
            GotoStatementSyntax jump => Block(Check, jump),
            QueryExpressionSyntax query when model.GetTypeInfo(node).Type?.Name is "IEnumerable" or "IOrderedEnumerable" => Watched(query),
            CatchClauseSyntax clause => WhileRunning(clause),
            FinallyClauseSyntax clause => clause.WithBlock(Contained(clause.Block, AssignedIn(((FinallyClauseSyntax)node).Block))),
            AnonymousFunctionExpressionSyntax lambda =>
                lambda.WithBody(Body(lambda.Block, lambda.ExpressionBody, model.GetSymbolInfo(node).Symbol)),
            BaseObjectCreationExpressionSyntax creation when RunsBeforeConstructorBody(node) =>
                ParenthesizedExpression(ConditionalExpression(Entered, creation, ParseExpression("throw null!"))),
            var other => WithWatchedBody(other, node),
        };
    }

    private SyntaxNode WithWatchedBody(SyntaxNode declaration, SyntaxNode original)
    {
        return declaration switch
        {
            LocalFunctionStatementSyntax local when Watch(local.Body, local.ExpressionBody) is { } body =>
                local.WithExpressionBody(null).WithSemicolonToken(default).WithBody(body),
            BaseMethodDeclarationSyntax method when Watch(method.Body, method.ExpressionBody) is { } body =>
                method.WithExpressionBody(null).WithSemicolonToken(default).WithBody(IsDispose(method) ? Contained(body, []) : body),
            AccessorDeclarationSyntax accessor when Watch(accessor.Body, accessor.ExpressionBody) is { } body =>
                accessor.WithExpressionBody(null).WithSemicolonToken(default).WithBody(body),
            PropertyDeclarationSyntax property when Watch(null, property.ExpressionBody) is { } body =>
                property.WithExpressionBody(null).WithSemicolonToken(default).WithAccessorList(Getter(body)),
            IndexerDeclarationSyntax indexer when Watch(null, indexer.ExpressionBody) is { } body =>
                indexer.WithExpressionBody(null).WithSemicolonToken(default).WithAccessorList(Getter(body)),
            _ => declaration,
        };

        BlockSyntax? Watch(BlockSyntax? block, ArrowExpressionClauseSyntax? arrow)
        {
            if (arrow is null) return block is null ? null : Body(block, null, null);

            // The arrow and the semicolon go, but the line breaks round them must stay.
            var semicolon = declaration.GetLastToken();
            return Body(null, arrow.Expression, model.GetDeclaredSymbol(original))
                .WithLeadingTrivia(arrow.ArrowToken.GetAllTrivia())
                .WithTrailingTrivia(semicolon.GetAllTrivia());
        }
    }

    private static BlockSyntax Body(BlockSyntax? block, ExpressionSyntax? expression, ISymbol? function) => expression switch
    {
        null => block!.WithStatements(block.Statements.Insert(0, Enter)),
        ThrowExpressionSyntax => Block(Enter, ExpressionStatement(expression)),
        _ when function is IMethodSymbol { ReturnsVoid: true } => Block(Enter, ExpressionStatement(expression)),
        _ => Block(Enter, ReturnStatement(expression).WithReturnKeyword(Spaced(SyntaxKind.ReturnKeyword))),
    };

    private static AccessorListSyntax Getter(BlockSyntax body) =>
        AccessorList([AccessorDeclaration(SyntaxKind.GetAccessorDeclaration, body)]);

    /// <summary>A query's clauses are lambdas that nobody wrote, so a <c>where</c> after each source does their checking.</summary>
    private static QueryExpressionSyntax Watched(QueryExpressionSyntax query)
    {
        var watch = WhereClause(Spaced(SyntaxKind.WhereKeyword), Entered.WithTrailingTrivia(Space));
        var clauses = query.Body.Clauses.SelectMany(clause => clause is FromClauseSyntax ? [clause, watch] : new[] { clause });
        return query.WithBody(query.Body.WithClauses([watch, .. clauses]));
    }

    /// <summary>A filter and not a rethrow: each rethrow takes more of a stack that may be nearly full.</summary>
    private static CatchClauseSyntax WhileRunning(CatchClauseSyntax clause) => clause.WithFilter(
        clause.Filter is { } own
            ? own.WithFilterExpression(
                BinaryExpression(SyntaxKind.LogicalAndExpression, Running, ParenthesizedExpression(own.FilterExpression)))
            : CatchFilterClause(Running).WithWhenKeyword(Spaced(SyntaxKind.WhenKeyword)));

    /// <summary>
    /// Clean-up runs on top of the stack that is being unwound, so a check that throws out of it at every depth would
    /// overflow. It is caught here; the stop that is under way goes on, and any later check throws again.
    /// </summary>
    private static BlockSyntax Contained(BlockSyntax cleanUp, IEnumerable<ISymbol> assigned)
    {
        var defaults = string.Concat(assigned.Select(variable => $"@{variable.Name} = default!;"));
        var wrapper = (TryStatementSyntax)ParseStatement($"try {{}} catch when ({Watchdog}.IsStopping) {{ {defaults} }}");
        return Block(wrapper.WithBlock(cleanUp));
    }

    /// <summary>The variables that later code may read only because this block gives them a value.</summary>
    private IEnumerable<ISymbol> AssignedIn(BlockSyntax block) =>
        model.AnalyzeDataFlow(block) is { } flow
            ? flow.AlwaysAssigned.Except(flow.DefinitelyAssignedOnEntry.Concat(flow.VariablesDeclared), SymbolEqualityComparer.Default)
            : [];

    private bool IsExpressionTree(SyntaxNode node) =>
        node is LambdaExpressionSyntax
        && model.GetTypeInfo(node).ConvertedType?.ContainingNamespace?.ToDisplayString() == "System.Linq.Expressions";

    /// <summary>As in <c>class Node { Node next = new(); }</c>, which recurses without entering any body.</summary>
    private bool RunsBeforeConstructorBody(SyntaxNode creation) =>
        !creation.Ancestors().Any(outer => outer is BlockSyntax or ArrowExpressionClauseSyntax or LambdaExpressionSyntax or ParameterSyntax)
        && model.GetTypeInfo(creation).Type is { DeclaringSyntaxReferences.Length: > 0 };

    private static bool IsDispose(BaseMethodDeclarationSyntax method) =>
        method is MethodDeclarationSyntax { Identifier.Text: "Dispose", ParameterList.Parameters: [], ReturnType: PredefinedTypeSyntax type }
        && type.Keyword.IsKind(SyntaxKind.VoidKeyword);

    private static SyntaxToken Spaced(SyntaxKind keyword) => Token([Space], keyword, [Space]);
}
